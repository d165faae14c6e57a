"""Reading photographs and drawings, for the theme maker and the pattern studio alike."""
