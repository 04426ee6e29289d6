// The copy of the frame that the water refracts.
// Texel: rgb = linear light; a = the height of what is seen there, in metres. Half precision is finest near 0, which is
// where the water is, so a height keeps the waterline sharp at any distance from the camera.

const float BOTTOMLESS = 1000.0; // the depth of water where nothing was drawn
