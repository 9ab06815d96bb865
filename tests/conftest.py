import os

# Errors are worded in the locale's language, and the tests expect English.
os.environ["LC_ALL"] = "C.UTF-8"
