mod handouts;
mod read_back;
mod worksheet;
