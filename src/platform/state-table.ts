import {
  DeleteItemCommand,
  type DynamoDBClient,
  GetItemCommand,
  PutItemCommand,
  UpdateItemCommand,
} from '@aws-sdk/client-dynamodb';
import { marshall, unmarshall } from '@aws-sdk/util-dynamodb';
import { conditionHeld, queryItems } from './dynamo.ts';

/** `pk` starts with the kind of row, such as `PLAYER#`. The roles in infra/ grant by that prefix. */
export interface RowKey {
  readonly pk: string;
  readonly sk: string;
}

export interface RowUpdate {
  readonly expression: string;
  readonly condition: string;
  readonly values: Record<string, unknown>;
}

export interface RowRange {
  /** The lowest and the highest sort key, both included. */
  readonly between?: readonly [string, string];
  readonly descending?: boolean;
  readonly pageSize?: number;
}

/** Everything that is not a game's log: accounts, snapshots and subscribers. Reads are consistent. */
export class StateTable {
  constructor(
    private readonly client: DynamoDBClient,
    private readonly name: string,
  ) {}

  async get<Row extends RowKey>(key: RowKey): Promise<Row | null> {
    const { Item } = await this.client.send(
      new GetItemCommand({ ...this.locate(key), ConsistentRead: true }),
    );
    return Item ? (unmarshall(Item) as Row) : null;
  }

  async put(row: RowKey): Promise<void> {
    const item = marshall(row, { removeUndefinedValues: true });
    await this.client.send(new PutItemCommand({ TableName: this.name, Item: item }));
  }

  /** False if the condition did not hold. */
  update(key: RowKey, { expression, condition, values }: RowUpdate): Promise<boolean> {
    const command = new UpdateItemCommand({
      ...this.locate(key),
      UpdateExpression: expression,
      ConditionExpression: condition,
      ExpressionAttributeValues: marshall(values),
    });
    return conditionHeld(this.client.send(command));
  }

  async delete(key: RowKey): Promise<void> {
    await this.client.send(new DeleteItemCommand(this.locate(key)));
  }

  query<Row extends RowKey>(pk: string, range: RowRange = {}): AsyncGenerator<Row> {
    const { between, descending = false, pageSize } = range;
    const bounds = between && { ':low': between[0], ':high': between[1] };

    return queryItems<Row>(this.client, {
      TableName: this.name,
      KeyConditionExpression: between ? 'pk = :pk AND sk BETWEEN :low AND :high' : 'pk = :pk',
      ExpressionAttributeValues: marshall({ ':pk': pk, ...bounds }),
      ScanIndexForward: !descending,
      Limit: pageSize,
    });
  }

  private locate({ pk, sk }: RowKey): { TableName: string; Key: Record<string, { S: string }> } {
    return { TableName: this.name, Key: { pk: { S: pk }, sk: { S: sk } } };
  }
}

/** A number as part of a sort key, padded so that text order is number order. */
export function sortable(value: number): string {
  return String(value).padStart(15, '0');
}
