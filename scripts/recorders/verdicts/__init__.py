"""Writes tests/verdicts: the honest and forged records on which every verifier must give one verdict.

    python3 -m scripts.recorders.verdicts ordinary|guarded

It plays a few short games on $ORDERLY, or else a release build, and forges with that throwaway server's own key. The
verdicts are written in cases.py and guarded_cases.py, and come from no verifier.
"""
