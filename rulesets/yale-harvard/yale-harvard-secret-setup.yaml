format: 1
name: Yale–Harvard with secret formations
family: Games with secrets
summary: Each side places its pieces unseen, and all are shown at the kickoff.
extends: yale-harvard
rules: yale-harvard-secret-setup.lua
