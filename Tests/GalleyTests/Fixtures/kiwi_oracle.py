"""Solves the systems in a JSON file with kiwisolver. For each it prints the values, or the index of the first required
constraint that cannot be added."""

import json
import operator
import sys

import kiwisolver

RELATIONS = {"==": operator.eq, "<=": operator.le, ">=": operator.ge}
STRENGTHS = {None: kiwisolver.strength.required, 1: 1.0, 2: 1e3, 3: 1e6}


def solve(system):
    solver = kiwisolver.Solver()
    variables = [kiwisolver.Variable() for _ in system[0]["coefficients"]]
    for index, rule in enumerate(system):
        expression = sum(c * v for c, v in zip(rule["coefficients"], variables) if c) + rule["constant"]
        try:
            solver.addConstraint(RELATIONS[rule["relation"]](expression, 0) | STRENGTHS[rule.get("priority")])
        except kiwisolver.UnsatisfiableConstraint:
            return {"conflict": index}
    solver.updateVariables()
    return {"values": [variable.value() for variable in variables]}


json.dump([solve(system) for system in json.load(open(sys.argv[1]))], sys.stdout)
