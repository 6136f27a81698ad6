metrics_to_run: [contains] # 1 when the reply has the phrase that its case lists

thresholds:
  contains: 0.8

gate:
  max_broken: 0
  datasets: [cases.csv]
  agent:
    path: ../agent.ts
