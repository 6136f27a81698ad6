metrics_to_run:
  - custom_response_quality

custom_metrics:
  - name: custom_response_quality
    custom_function_file: response_quality.py

thresholds:
  custom_response_quality: 4

gate:
  agent:
    type: module
    path: ../../agent.ts
