"""The theme maker, without Qt: recipes, and preparing pictures by them."""
