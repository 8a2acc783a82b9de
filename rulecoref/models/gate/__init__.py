"""Decide, without labels, which relations the text supports."""

from rulecoref.models.gate.verdicts import Verdict, judge_all, judge_one

__all__ = ["Verdict", "judge_all", "judge_one"]
