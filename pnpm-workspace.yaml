packages:
  - packages/*
  - examples/*

# Any script installs first, so one command is enough in a fresh clone.
verifyDepsBeforeRun: install

onlyBuiltDependencies:
  - esbuild
