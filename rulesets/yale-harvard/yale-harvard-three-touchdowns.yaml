format: 1
name: Yale–Harvard to three touchdowns
summary: Each touchdown scores a point and brings a new kickoff.
extends: yale-harvard
rules: yale-harvard-three-touchdowns.lua
options:
  touchdowns: {about: How many touchdowns win., min: 1, max: 99, default: 3}
