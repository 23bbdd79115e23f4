"""A jump that the dodge button makes anywhere, aimed with the stick."""
