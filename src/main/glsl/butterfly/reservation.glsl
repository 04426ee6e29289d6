// A touch slot or a perch, which one butterfly at a time may use. See flight.comp.

struct Reservation {
    uint lastBid; // the highest of the previous tick
    uint bid;     // the highest of this tick so far
};
