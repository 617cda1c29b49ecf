accent: "#26303b"
tint: "#ececee"
fonts: {display: Playfair Display}
