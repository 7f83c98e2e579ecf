"""Every position in a shuffled fan is as good as any other, so each level draws at random."""

from sobremesa.bots.policy import Policy

Normal = Policy
Novato = Policy
