"""Compare two craps systems on the same rolls, and draw their bankrolls.

    python compare_craps_systems.py craps.png

The picture needs the `plot` extra.
"""

import sys

import sobremesa

report = sobremesa.simulate(
    "craps", ["pass-odds", "martingale"], n=1000, seed=1, chips=500, shooters=10, trace=1000
)
for system in report.bots:
    print(f"{system.name}: ends with {system.score:.0f} of 500 chips, ruined {system.ruin:.1%}")
print(f"martingale less pass-odds: {report['martingale'].lead:+.0f} chips")
if len(sys.argv) > 1:
    report.plot(sys.argv[1])
