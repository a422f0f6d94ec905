"""The fit as one procedure, and the cache of features that it works on."""
