accent: "#0b5a78"
fonts: {display: Russo One, text: Exo 2, narrow: Cuprum}
