format: 1
name: Yale–Harvard with the forward pass
summary: The ball may also be passed to a friend straight or diagonally ahead.
extends: yale-harvard
rules: yale-harvard-forward-pass.lua
