package java.sql;

import java.util.Map;
import java.util.Properties;
import java.util.concurrent.Executor;

public interface Connection extends Wrapper, AutoCloseable {
    int TRANSACTION_NONE = 0;
    int TRANSACTION_READ_UNCOMMITTED = 1;
    int TRANSACTION_READ_COMMITTED = 2;
    int TRANSACTION_REPEATABLE_READ = 4;
    int TRANSACTION_SERIALIZABLE = 8;

    Statement createStatement() throws SQLException;

    PreparedStatement prepareStatement(String sql) throws SQLException;

    CallableStatement prepareCall(String sql) throws SQLException;

    String nativeSQL(String sql) throws SQLException;

    void setAutoCommit(boolean value) throws SQLException;

    boolean getAutoCommit() throws SQLException;

    void commit() throws SQLException;

    void rollback() throws SQLException;

    void close() throws SQLException;

    boolean isClosed() throws SQLException;

    DatabaseMetaData getMetaData() throws SQLException;

    void setReadOnly(boolean value) throws SQLException;

    boolean isReadOnly() throws SQLException;

    void setCatalog(String value) throws SQLException;

    String getCatalog() throws SQLException;

    void setTransactionIsolation(int value) throws SQLException;

    int getTransactionIsolation() throws SQLException;

    SQLWarning getWarnings() throws SQLException;

    void clearWarnings() throws SQLException;

    Statement createStatement(int type, int concurrency) throws SQLException;

    PreparedStatement prepareStatement(String sql, int type, int concurrency) throws SQLException;

    CallableStatement prepareCall(String sql, int type, int concurrency) throws SQLException;

    Map<String, Class<?>> getTypeMap() throws SQLException;

    void setTypeMap(Map<String, Class<?>> typeMap) throws SQLException;

    void setHoldability(int value) throws SQLException;

    int getHoldability() throws SQLException;

    Savepoint setSavepoint() throws SQLException;

    Savepoint setSavepoint(String name) throws SQLException;

    void rollback(Savepoint savepoint) throws SQLException;

    void releaseSavepoint(Savepoint savepoint) throws SQLException;

    Statement createStatement(int type, int concurrency, int holdability) throws SQLException;

    PreparedStatement prepareStatement(String sql, int type, int concurrency, int holdability) throws SQLException;

    CallableStatement prepareCall(String sql, int type, int concurrency, int holdability) throws SQLException;

    PreparedStatement prepareStatement(String sql, int generatedKeys) throws SQLException;

    PreparedStatement prepareStatement(String sql, int[] columns) throws SQLException;

    PreparedStatement prepareStatement(String sql, String[] columns) throws SQLException;

    Clob createClob() throws SQLException;

    Blob createBlob() throws SQLException;

    NClob createNClob() throws SQLException;

    SQLXML createSQLXML() throws SQLException;

    boolean isValid(int seconds) throws SQLException;

    void setClientInfo(String name, String value) throws SQLClientInfoException;

    void setClientInfo(Properties properties) throws SQLClientInfoException;

    String getClientInfo(String name) throws SQLException;

    Properties getClientInfo() throws SQLException;

    Array createArrayOf(String typeName, Object[] elements) throws SQLException;

    Struct createStruct(String typeName, Object[] attributes) throws SQLException;

    void setSchema(String value) throws SQLException;

    String getSchema() throws SQLException;

    void abort(Executor executor) throws SQLException;

    void setNetworkTimeout(Executor executor, int millis) throws SQLException;

    int getNetworkTimeout() throws SQLException;

    default void beginRequest() throws SQLException {}

    default void endRequest() throws SQLException {}

    default boolean setShardingKeyIfValid(ShardingKey key, ShardingKey superKey, int seconds) throws SQLException {
        throw new SQLFeatureNotSupportedException("setShardingKeyIfValid not implemented");
    }

    default boolean setShardingKeyIfValid(ShardingKey key, int seconds) throws SQLException {
        throw new SQLFeatureNotSupportedException("setShardingKeyIfValid not implemented");
    }

    default void setShardingKey(ShardingKey key, ShardingKey superKey) throws SQLException {
        throw new SQLFeatureNotSupportedException("setShardingKey not implemented");
    }

    default void setShardingKey(ShardingKey key) throws SQLException {
        throw new SQLFeatureNotSupportedException("setShardingKey not implemented");
    }
}
