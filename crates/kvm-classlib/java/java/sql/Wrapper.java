package java.sql;

public interface Wrapper {
    <T> T unwrap(Class<T> type) throws SQLException;

    boolean isWrapperFor(Class<?> type) throws SQLException;
}
