"""The theme maker: five slots and their controls, beside a board that can be played on."""
