# A sheet to write on. `values` is filled with a panel for each value of the run.
format: 1
extends: base

change:
  body:
    gap: 3mm
    padding: 1mm 5mm 0 5mm
    column:
      name: {lines: "{{ ['Name'] }}", size: 10, weight: 600}
      description: {text: "{{ run.description }}", size: 9.5, leading: 1.15}
      values: {grow: 1, gap: 3mm, column: {}}
