"""One module a language, named by its code. See docs/screens.md."""
