package java.security;

/** Something that has an encoding in DER. */
public interface DEREncodable {}
