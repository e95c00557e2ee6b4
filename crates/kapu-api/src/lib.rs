//! Every operation of kapu, as a function from a typed request to a typed response.
