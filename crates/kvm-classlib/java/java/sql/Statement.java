package java.sql;

public interface Statement extends Wrapper, AutoCloseable {
    int CLOSE_CURRENT_RESULT = 1;
    int KEEP_CURRENT_RESULT = 2;
    int CLOSE_ALL_RESULTS = 3;
    int SUCCESS_NO_INFO = -2;
    int EXECUTE_FAILED = -3;
    int RETURN_GENERATED_KEYS = 1;
    int NO_GENERATED_KEYS = 2;

    ResultSet executeQuery(String sql) throws SQLException;

    int executeUpdate(String sql) throws SQLException;

    void close() throws SQLException;

    int getMaxFieldSize() throws SQLException;

    void setMaxFieldSize(int value) throws SQLException;

    int getMaxRows() throws SQLException;

    void setMaxRows(int value) throws SQLException;

    void setEscapeProcessing(boolean value) throws SQLException;

    int getQueryTimeout() throws SQLException;

    void setQueryTimeout(int seconds) throws SQLException;

    void cancel() throws SQLException;

    SQLWarning getWarnings() throws SQLException;

    void clearWarnings() throws SQLException;

    void setCursorName(String value) throws SQLException;

    boolean execute(String sql) throws SQLException;

    ResultSet getResultSet() throws SQLException;

    int getUpdateCount() throws SQLException;

    boolean getMoreResults() throws SQLException;

    void setFetchDirection(int value) throws SQLException;

    int getFetchDirection() throws SQLException;

    void setFetchSize(int value) throws SQLException;

    int getFetchSize() throws SQLException;

    int getResultSetConcurrency() throws SQLException;

    int getResultSetType() throws SQLException;

    void addBatch(String sql) throws SQLException;

    void clearBatch() throws SQLException;

    int[] executeBatch() throws SQLException;

    Connection getConnection() throws SQLException;

    boolean getMoreResults(int current) throws SQLException;

    ResultSet getGeneratedKeys() throws SQLException;

    int executeUpdate(String sql, int generatedKeys) throws SQLException;

    int executeUpdate(String sql, int[] columns) throws SQLException;

    int executeUpdate(String sql, String[] columns) throws SQLException;

    boolean execute(String sql, int generatedKeys) throws SQLException;

    boolean execute(String sql, int[] columns) throws SQLException;

    boolean execute(String sql, String[] columns) throws SQLException;

    int getResultSetHoldability() throws SQLException;

    boolean isClosed() throws SQLException;

    void setPoolable(boolean value) throws SQLException;

    boolean isPoolable() throws SQLException;

    void closeOnCompletion() throws SQLException;

    boolean isCloseOnCompletion() throws SQLException;

    default long getLargeUpdateCount() throws SQLException {
        throw new UnsupportedOperationException("getLargeUpdateCount not implemented");
    }

    default void setLargeMaxRows(long value) throws SQLException {
        throw new UnsupportedOperationException("setLargeMaxRows not implemented");
    }

    default long getLargeMaxRows() throws SQLException {
        return 0;
    }

    default long[] executeLargeBatch() throws SQLException {
        throw new UnsupportedOperationException("executeLargeBatch not implemented");
    }

    default long executeLargeUpdate(String sql) throws SQLException {
        throw new UnsupportedOperationException("executeLargeUpdate not implemented");
    }

    default long executeLargeUpdate(String sql, int generatedKeys) throws SQLException {
        throw new SQLFeatureNotSupportedException("executeLargeUpdate not implemented");
    }

    default long executeLargeUpdate(String sql, int[] columns) throws SQLException {
        throw new SQLFeatureNotSupportedException("executeLargeUpdate not implemented");
    }

    default long executeLargeUpdate(String sql, String[] columns) throws SQLException {
        throw new SQLFeatureNotSupportedException("executeLargeUpdate not implemented");
    }

    default String enquoteLiteral(String value) throws SQLException {
        return "'" + value.replace("'", "''") + "'";
    }

    default String enquoteIdentifier(String identifier, boolean alwaysQuote) throws SQLException {
        return Identifiers.quote(identifier, alwaysQuote);
    }

    default boolean isSimpleIdentifier(String value) throws SQLException {
        return Identifiers.isSimple(value);
    }

    default String enquoteNCharLiteral(String value) throws SQLException {
        return "N'" + value.replace("'", "''") + "'";
    }
}
