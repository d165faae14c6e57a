"""The design system: colours, sizes and icons, and the parts that every page is built from."""
