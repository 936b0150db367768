change:
  title: {fill: "{{ paper }}, {{ aged }}", stroke: "{{ gilt }}", radius: 1.1mm}
