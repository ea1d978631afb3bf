"""The mathematics of the book, as functions for problems of your own.

Import from the modules: `from learntheory.bounds import srm_penalty`.
Probabilities on finite domains are exact fractions. A float argument
means the decimal that was typed, so 0.2 is 1/5, and an argument out of
range raises a ValueError that names it.
"""
