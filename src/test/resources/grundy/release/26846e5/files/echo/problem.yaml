name: Echo
type: scoring
