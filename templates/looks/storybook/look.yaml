accent: "#7b2d52"
fonts: {display: Yeseva One, text: Lora}
