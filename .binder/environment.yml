# Untested: this has never been built on Binder.
channels:
  - conda-forge
dependencies:
  - openjdk=17
  - maven
