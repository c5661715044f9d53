package java.sql;

public interface NClob extends Clob {}
