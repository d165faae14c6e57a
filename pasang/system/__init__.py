"""What any program needs: files, text, errors, translation, logs and processes."""
