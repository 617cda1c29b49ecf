accent: "#5a2e14"
tint: "#f1e9dd"
fonts: {display: Vollkorn SC, text: Alegreya}
