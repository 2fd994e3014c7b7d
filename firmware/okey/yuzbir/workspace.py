"""The solver's work array. It has a module to itself, so that it can stay in RAM when the solver's
code leaves: a small heap does not always have a hole of 4 kB for another."""

from array import array

from okey.yuzbir.search import WORDS

# A search holds the array while it runs. One that starts meanwhile makes another.
# Any contents will do, and a range, unlike bytes, needs no second hole in the heap.
spare = [array("I", range(WORDS))]
