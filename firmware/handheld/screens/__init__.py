"""One module a screen. `App.open` imports each on demand."""
