package java.sql;

public interface ShardingKeyBuilder {
    ShardingKeyBuilder subkey(Object subkey, SQLType type);

    ShardingKey build() throws SQLException;
}
