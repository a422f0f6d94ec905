# What is known about the defects. Whatever is left out may be anything.
defects:
  - name: scratch
    weight: 2
    width: [10%, 60%]
    height: [3%, 15%]
  - name: missing clip
    x: {mean: 100px, std: 10px}
    y: [40%, 60%]
    width: [30px, 50px]
    height: [30px, 50px]
