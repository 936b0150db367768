# The corners move to the sides, and all else stays in a column between them.
change:
  corner: {left: 7%, top: ""}
  far_corner: {right: 7%, bottom: ""}
  face: {padding: "{{ down * (0.21 if hex else 0.17) }} {{ across * (0.27 if indexed else 0.2) }}"}
  art: {before: type, top: "", width: "", height: 30%, shape: rect}
  picture: {shape: rect, padding: 0}
  emblem: {padding: 1mm}
  badge: {right: 1mm, bottom: 1mm}
  header:
    if: (card.caption if indexed else named and has_title) or cost
    top: ""
    width: ""
    height: 7mm
  title: {fill: none, stroke: none, padding: 0}
  cost: {width: "{{ '7mm' if cost | length < 3 else '' }}", height: 7mm}
  type: {top: "", width: ""}
  pips: {min_height: 14mm}
  court: {min_height: 12mm}
  body: {if: wordy or not indexed, before: null, bottom: "", width: "", height: "", padding: 0}
