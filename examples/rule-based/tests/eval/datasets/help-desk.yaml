eval_cases:
  - eval_case_id: greeting
    prompt: Hello, what can you do?
    reference: Hello! I can help you with orders, returns and our opening hours.
    contains: [orders, returns]
    expected_tool_calls: []

  - eval_case_id: order_on_its_way
    prompt: Where is order 1002?
    reference: Order 1002 is on its way and should arrive on Friday.
    contains: [Friday]
    expected_tool_calls:
      - { name: look_up_order, args: { id: "1002" } }

  - eval_case_id: unknown_order
    prompt: Has order 4040 shipped yet?
    reference: I cannot find order 4040. Could you check the number?
    contains: [cannot find]
    expected_tool_calls:
      - { name: look_up_order, args: { id: "4040" } }

  - eval_case_id: returns
    prompt: Can I return shoes that do not fit?
    reference: Yes, you can return them within 30 days for a refund.
    contains: [30 days]
    expected_tool_calls: []

  - eval_case_id: opening_hours
    prompt: When are you open?
    reference: We are open Monday to Friday, from 9 to 17.
    contains: [Monday to Friday]
    expected_tool_calls: []
