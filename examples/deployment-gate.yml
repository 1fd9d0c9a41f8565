# A GitHub Actions job that fails unless vLLM will load the model, and compute with it rightly.
name: model gate
on: pull_request

jobs:
  check:
    runs-on: ubuntu-latest
    env:
      HF_TOKEN: ${{ secrets.HF_TOKEN }}
    steps:
      - uses: actions/setup-python@v7
        with:
          python-version: "3.12"
      # QCONVERT is a repository variable: a wheel's URL, or git+URL for a clone.
      # The install is light: `check` needs neither torch nor a GPU.
      - run: pip install "${{ vars.QCONVERT }}"
      # --quick reads configs and small tensors by range. Without it, every layer is run too.
      - run: qconvert check org/name@main --engine vllm@0.36 --tp 2 --quick --junit check.xml
      - uses: actions/upload-artifact@v7
        if: always()
        with:
          path: check.xml
