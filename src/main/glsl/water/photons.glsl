// Light is counted in whole numbers, so that atomic sums lose nothing and come out the same in any order.
const float FULL_SUN = 4096.0; // what a texel receives under still, unshaded water
