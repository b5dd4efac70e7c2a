# The wheel as a conda package. `mvn -Pdist package` fills in the version, and leaves this in target/dist/conda.
context:
  version: "@version@"
  wheel: zvalbook-${{ version }}-py3-none-any.whl

package:
  name: zvalbook
  version: ${{ version }}

source:
  path: ../${{ wheel }}
  file_name: ${{ wheel }}

build:
  noarch: python
  script: python -m pip install --no-index --no-deps --no-compile ${{ wheel }}
  python:
    entry_points:
      - zvalbook = zvalbook:main

requirements:
  host:
    - python >=3.10
    - pip
  run:
    - python >=3.10
    - openjdk >=17

tests:
  - script:
      - zvalbook --version

about:
  summary: A Jupyter kernel that runs PHP on its own VM and shows what each cell does to memory.
  license: MIT
  license_file: licenses/
