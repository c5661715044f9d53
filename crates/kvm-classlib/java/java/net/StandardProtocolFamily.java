package java.net;

/** The families that Java SE names. */
public enum StandardProtocolFamily implements ProtocolFamily { INET, INET6, UNIX }
