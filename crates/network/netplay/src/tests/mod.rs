mod addresses;
mod calls;
mod matches;
