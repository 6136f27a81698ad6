metrics_to_run:
  - rouge_1 # words shared with the reference
  - contains # the facts that each case lists
  - tool_trajectory_avg_score # the calls in expected_tool_calls, and no others
  - brevity

custom_metrics:
  - name: brevity
    custom_function_file: brevity.ts

thresholds:
  rouge_1: 0.6
  contains: 1
  tool_trajectory_avg_score: 1
  brevity: 0.9

gate:
  agent:
    type: module
    path: ../../agent.ts
  # This agent always gives the same reply, so repeating a close call would show nothing new.
  trials: { max: 1 }
