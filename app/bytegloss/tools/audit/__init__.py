"""What is wrong with a dataset of pictures. Every step costs about as much for each picture, however many there are."""
