"""The child process's end of `pythonChannel`. It needs nothing but the standard library."""
